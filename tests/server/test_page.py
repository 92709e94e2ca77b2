import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def open_page(browser, serve):
    """Opens the page as a new visitor. Any script error or request to another host fails the test."""
    base, faults, contexts = str(serve().base_url), [], []

    def open_page(path="", width=1200):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(base) or faults.append(request.url))
        page.goto(base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def say(page, text):
    replies = page.locator("button.line.bot")
    count = replies.count()
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")
    expect(replies).to_have_count(count + 1)
    return replies.last.inner_text()


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def test_a_message_shows_its_anatomy_and_its_reply_shows_why(open_page):
    page = open_page()
    assert "42" in say(page, "whats 6 times 7")
    expect(page.locator("#anatomy")).to_contain_text("what is 6 times 7")
    expect(page.locator("#anatomy .tag").first).to_have_text("WP")
    say(page, "knock knock")
    expect(page.locator(".line.bot").last).to_have_text("Anyone?")
    tab(page, "Why")
    page.locator(".line.user").first.click()
    expect(page.locator("#why")).to_contain_text("reasoner:arithmetic")
    expect(page.get_by_role("tab", name="Teach")).to_be_hidden()


def test_what_users_type_is_shown_as_text(open_page):
    page, markup = open_page("/#author=author-token"), "a <img src=x onerror=alert(1)> <b>bold</b> word"
    assert say(page, f"echo {markup}") == markup
    say(page, markup)
    for name in ("Message", "Why", "Memory", "Teach"):
        tab(page, name)
    expect(page.locator("#unanswered")).to_contain_text(markup)
    assert page.locator("img, b").count() == 0


def test_a_memory_is_corrected_and_deleted_and_is_the_visitors_own(open_page):
    page, stranger = open_page(), open_page()
    say(page, "I live in York.")
    page.reload()
    expect(page.locator(".line.user")).to_have_text("I live in York.")
    assert "York" not in say(stranger, "Where do I live?")
    tab(page, "Memory")
    page.get_by_label("Fact").fill("You live in Leeds.")
    with page.expect_response("**/me/memories"):
        page.get_by_role("button", name="Save").click()
    assert "Leeds" in say(page, "Where do I live?")
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("#memories")).to_contain_text("Nothing is remembered")
    assert "Leeds" not in say(page, "Where do I live?")


def test_the_author_teaches_asks_again_browses_and_pastes_a_dialogue(open_page, tmp_path):
    page = open_page("/#author=author-token")
    say(page, "Do you deliver?")
    assert "author-token" not in page.url
    tab(page, "Teach")
    expect(page.locator("#unanswered")).to_contain_text("do you deliver?")
    page.get_by_label("Reply", exact=True).fill("Yes, within {five} miles.")
    page.get_by_role("button", name="Teach").click()
    expect(page.get_by_role("alert")).to_have_text("Wrote 1 rule to taught.ss.")
    page.get_by_role("button", name="Ask again").click()
    expect(page.locator(".line.bot").last).to_have_text("Yes, within {five} miles.")
    page.get_by_role("button", name="Rules that match").click()
    expect(page.locator("#rules")).to_contain_text("taught.ss:")
    page.get_by_label("Dialogue").fill("Customer: Any vegan cake?\nShop: Two kinds.\nCustomer: Thanks\nShop: Any time.")
    page.get_by_role("button", name="Make rules").click()
    expect(page.get_by_role("alert")).to_have_text("Wrote 2 rules to taught.ss.")
    assert say(page, "any vegan cake") == "Two kinds."
    assert "Two kinds." in (tmp_path / "taught.ss").read_text()


def test_at_phone_width_nothing_overflows(open_page):
    page = open_page(width=360)
    say(page, "echo " + "wide" * 40 + " and a sentence that is much longer than the screen of any phone")
    page.get_by_role("button", name="Inspect").click()
    expect(page.locator("#anatomy svg")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_api_docs_render_offline(open_page):
    expect(open_page("/docs").locator("body")).to_contain_text("/v1/reply")


def test_a_reply_is_typed_out_and_a_delayed_line_waits_for_it(browser, serve):
    from nlpkit.dialogue.keyboard.rhythm import Rhythm
    from nlpkit.dialogue.keyboard.typist import simulated_typing

    client = serve()
    client.bot.faculties.after += simulated_typing(Rhythm(pace=-3.5, slips=0.3)).after
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(str(client.base_url))
        page.evaluate("""() => {
            window.seen = [];
            const shown = () => [...document.querySelectorAll(".line.bot:not([hidden])")];
            const note = () => seen.push(shown().map((line) => line.textContent));
            new MutationObserver(note).observe(document.querySelector("#log"), { subtree: true, childList: true });
        }""")
        page.get_by_label("Your message").fill("knock knock")
        page.keyboard.press("Enter")
        expect(page.locator(".line.bot:visible")).to_have_text(["Who is there?", "Anyone?"])
        seen = page.evaluate("seen")
    assert ["Who "] in seen and any(lines and not "Who is there?".startswith(lines[0]) for lines in seen)
    assert all(lines[0] == "Who is there?" for lines in seen if len(lines) > 1)
