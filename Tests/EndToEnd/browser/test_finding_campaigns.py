from playwright.sync_api import expect

from browser import steps


def test_search_follows_the_typing_and_ignores_case_and_accents(sandbox, visit):
    owner = sandbox.sign_up(name="Žofie Zkušební")
    owner.start_campaign("Žluté kanoe")
    owner.start_campaign("Blue oars")
    member = visit(sandbox.sign_up()).go("/search")
    box = member.main.get_by_role("searchbox")

    box.press_sequentially("ZLUT")
    member.sees("Žluté kanoe")
    member.sees_no("Blue oars")
    expect(box).to_be_focused()

    box.fill("zofie")
    member.sees("Žofie Zkušební")
    member.sees_no("Žluté kanoe")
    member.page.reload()
    member.follow("Žofie Zkušební")
    member.sees("Blue oars")


def test_a_guest_signs_in_comes_back_to_the_campaign_and_saves_it(sandbox, visit):
    member, pot = sandbox.sign_up(), sandbox.sign_up().start_campaign("A rack for the boats")
    reader = visit(sandbox).go(f"/p/{pot['id']}")

    reader.follow("Sign in", reader.page.get_by_role("banner"))
    steps.sign_in(reader, member, address=reader.page.url)
    reader.press("Save for later")

    reader.go("/saved").follow("A rack for the boats")
    reader.press("Unsave")
    reader.go("/saved").sees("Nothing saved yet")


def test_the_home_page_sorts_and_pages(start_server, visit):
    server = start_server()
    titles = [f"Campaign {number}" for number in range(32)]
    for owner, batch in ((server.sign_up(), titles[start : start + 8]) for start in range(0, 32, 8)):
        for title in batch:
            owner.start_campaign(title)
    guest = visit(server).go("/")
    shown = guest.main.get_by_role("heading", level=3)

    expect(shown.first).to_have_text(titles[-1])
    guest.follow("Oldest")
    first_page = shown.all_inner_texts()
    guest.follow("Show more")

    assert first_page + shown.all_inner_texts() == titles
