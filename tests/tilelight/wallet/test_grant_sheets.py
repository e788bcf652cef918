import io

import pytest
from django.core.management import CommandError, call_command

from tests.support.plaza import browser_of
from tests.support.wallet import appoint_manager
from tilelight.wallet.services import balance_of

PAGE = "/admin/wallet/wallet/grant-sheet/"
TABLE = "username,amount,reason\nada,5,Quiz\nÉMILE,1 000,<b>Art</b>\nAda,5.0,Quiz\n"


@pytest.fixture
def gains(make_player):
    players = [make_player("Ada"), make_player("émile")]
    before = {player.id: balance_of(player.id) for player in players}
    return lambda: [balance_of(player.id) - before[player.id] for player in players]


@pytest.fixture
def grant(tmp_path):
    def run(text, *options):
        path, out = tmp_path / "grants.csv", io.StringIO()
        path.write_text(text)
        call_command("grant_points", path, *options, stdout=out)
        return out.getvalue().splitlines()[-1]

    return run


def test_a_table_pays_once_even_if_it_is_saved_another_way(grant, gains):
    assert grant(TABLE, "--dry-run") == "Would pay 1010 light points in 3 grants."
    assert gains() == [0, 0]
    grant(TABLE)
    assert "paid before" in grant(TABLE.replace(",", ";").replace("1 000", "1,0E+03"))
    assert gains() == [10, 1000]
    call_command("audit_wallets", stdout=io.StringIO())


def test_one_bad_row_pays_nobody_and_each_is_named(grant, gains):
    with pytest.raises(CommandError) as refusal:
        grant(f"{TABLE}bob,1,x\nada,1.000,x\nada,-3,x\nada,2.5,x\nada,1,000\n")
    lines = str(refusal.value).splitlines()[1:]
    assert [line[:6] for line in lines] == ["Row 5:", "Row 6:", "Row 7:", "Row 8:", "Row 9:"]
    assert "“1,000”" in lines[-1]
    assert "“bob”" in lines[0]
    assert gains() == [0, 0]


def test_the_admin_previews_and_then_pays_once(make_player, grant, gains):
    manager = make_player()
    appoint_manager(manager)
    client = browser_of(manager)
    assert PAGE in client.get("/admin/wallet/wallet/").text
    preview = client.post(PAGE, {"file": io.BytesIO(TABLE.encode())})
    assert "&lt;b&gt;Art" in preview.text
    assert gains() == [0, 0]
    for _ in range(2):
        assert client.post(PAGE, {"grants": preview.context["signed"]}).status_code == 302
    assert "paid before" in grant(TABLE)
    assert gains() == [10, 1000]
    assert browser_of(make_player(is_staff=True)).get(PAGE).status_code == 403
