from pathlib import Path

from tabletop.catalog.challenges import OWN, own_folder_of

FIXTURES = Path(__file__).parent.parent / "fixtures"


def put_challenge(folder, text, name="mine"):
    """Returns its id."""
    own_folder_of(folder).mkdir(parents=True, exist_ok=True)
    (own_folder_of(folder) / f"{name}.yaml").write_text(text, encoding="utf-8")
    return OWN + name
