import re
from pathlib import Path


def test_no_test_file_imports_another():
    """What they share goes in a plain module. Scripts in strings count too."""
    importing = re.compile(r"^\s*(from|import) tests\b[\w.]*(\.| import )test_", re.MULTILINE)
    files = Path(__file__).parent.rglob("*.py")
    assert [path for path in files if importing.search(path.read_text("utf-8"))] == []
