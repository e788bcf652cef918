"""Checks a page with axe-core."""

import pytest

from support.programs import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

# Contrast is measured on what is painted, so anything fading in must first arrive.
AUDIT = """async () => {
  const arriving = document.getAnimations().filter(
    (a) => a.playState === "running" && a.effect.getComputedTiming().endTime < 2000);
  await Promise.allSettled(arriving.map((a) => a.finished));
  return (await axe.run({ resultTypes: ["violations"], preload: false })).violations;
}"""


def assert_accessible(page):
    """Fail on any serious or critical violation in the page as it stands."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed. Run: npm ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    faults = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in page.evaluate(AUDIT)
        if violation["impact"] in {"serious", "critical"}
        for node in violation["nodes"]
    ]
    assert not faults, "\n".join([page.url, *faults])
