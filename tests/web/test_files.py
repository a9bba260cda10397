import mimetypes


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(serve):
    mimetypes.add_type("text/plain", ".js")
    assert serve().get("/web/main.js").headers["content-type"].startswith("text/javascript")
