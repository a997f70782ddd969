PATH = "/.well-known/apple-app-site-association"


def test_the_site_names_its_iphone_app_only_if_it_has_one(sandbox, start_server):
    server = start_server("--apns-team", "TEAM123456", "--apns-topic", "org.example.colletta")

    [app] = server.guest.get(PATH)["applinks"]["details"]

    assert app["appIDs"] == ["TEAM123456.org.example.colletta"]
    assert {"/": "/p/*"} in app["components"]
    assert sandbox.guest.send("GET", PATH).status_code == 404
