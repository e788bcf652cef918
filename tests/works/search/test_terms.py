import pytest
from hypothesis import given
from hypothesis import strategies as st

from works.search import ranks
from works.search.terms import index_terms, query_terms


def finds(query, text):
    return any(terms and set(terms) <= index_terms([text]) for terms in query_terms(query))


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("CAFE", "Café au lait"),
        ("café", "CAFE"),
        ("cafe\u0301", "Café"),
        ("strasse", "Große Straße"),
        ("lodz", "Łódź"),
        ("istanbul", "İSTANBUL"),
        ("ha noi", "Hà Nội"),
        ("ελλαδα", "Ελλάδα"),
        ("ＣＡＴ", "cats"),
        ("li harb", "Harbour lights"),
        ("#cats", "cats"),
        ("obrien", "O’Brien"),
        ("hawaii", "Hawaiʻi"),
        ("Hawaiʻi", "Hawaii"),
        ("hawai'i", "Hawaiʻi"),
        ("quran", "Qurʾān"),
        ("spider-man", "Spiderman"),
        ("spider-man", "Spider Man"),
        ("spiderman", "Spider–Man"),
        ("collegi", "Col·legi"),
        ("azerbaycan", "Azərbaycan"),
        ("كيك", "کیک"),
        ("کیک", "كيك"),
        ("لاهور", "لاہور"),
        ("1403", "نوروز ۱۴۰۳"),
        ("ete", "L'été"),
        ("lovelace", "ada_lovelace"),
        ("donaudampfschifffahrtsgesellschaft", "Donaudampfschifffahrtsgesellschaft"),
        ("猫", "可爱的小猫咪"),
        ("小猫", "可爱的小猫咪"),
        ("的小猫咪", "可爱的小猫咪"),
        ("西湖 日落", "杭州西湖的日落"),
        ("2024春", "2024春节"),
        ("iphone", "我的iPhone照片"),
        ("ネコ", "黒ﾈｺの写真"),
        ("고양", "우리고양이"),
        ("แมว", "ลูกแมวน้อย"),
        ("🐱", "my🐱photos"),
    ],
)
def test_a_query_finds_the_text_it_was_typed_for(query, text):
    assert finds(query, text)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("cat", "education"),
        ("cats dogs", "cats"),
        ("猫小", "可爱的小猫咪"),
        ("西日", "西湖日落"),
        ("かき", "かぎ"),
        ("صيف", "سيف"),
        ("kyk", "کیک"),
        ("%", "100% wool"),
    ],
)
def test_a_query_does_not_find_other_text(query, text):
    assert not finds(query, text)


@given(st.text(max_size=30))
def test_any_text_is_found_by_itself(text):
    assert all(set(terms) <= index_terms([text]) for terms in query_terms(text))


def test_two_plays_weigh_as_much_as_one_play_a_half_life_later():
    play = ranks.trend_of(1, at_ms=1_000_000)
    later = ranks.trend_of(1, at_ms=1_000_000 + ranks.HALF_LIFE_MS)
    assert ranks.add_trends(play, play) == ranks.trend_of(2, at_ms=1_000_000) == later


def test_interest_from_years_ago_adds_nothing_and_does_not_overflow():
    assert ranks.add_trends(0, 1_800_000_000_000) == 1_800_000_000_000
