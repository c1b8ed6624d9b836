"""A guest's view is defined once. The page's types and the manual must follow it."""

import runpy

from ubongo_desktop.network.guest_view import GuestSeat, GuestView


def test_the_pages_types_are_up_to_date(pytestconfig):
    maker = runpy.run_path(str(pytestconfig.rootpath / "packaging" / "make_view_types.py"))
    assert maker["TYPES_FILE"].read_text(encoding="utf-8") == maker["declarations"]()


def test_the_manual_describes_every_key(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "requests.md").read_text(encoding="utf-8")
    keys = {*GuestView.__struct_fields__, *GuestSeat.__struct_fields__}
    assert {key for key in keys if f"`{key}`" not in manual} == set()
