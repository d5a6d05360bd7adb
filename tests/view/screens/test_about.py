import gzip

from dropcard_tk.controller import routes
from dropcard_tk.view.screens import about


def first_notices(app):
    app.navigator.show(routes.ABOUT)
    app.press("Next")
    return app.text


def test_a_clone_shows_the_licence_of_its_font(launch):
    assert "Apache License" in first_notices(launch())


def test_an_executable_shows_the_notices_that_it_holds(launch, monkeypatch, tmp_path):
    packed = tmp_path / "NOTICES.txt.gz"
    packed.write_bytes(gzip.compress("© Zoë's library".encode()))
    monkeypatch.setattr(about, "BUNDLE_NOTICES", packed)
    assert "© Zoë's library" in first_notices(launch())
