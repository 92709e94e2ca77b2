import nlpkit
from nlpkit.dialogue.replay import reply_to_dialogue


def ask(client, content, **options):
    return client.post("/v1/chat/completions", json={"messages": [{"role": "user", "content": content}]}, **options)


def test_an_error_has_the_four_fields_that_the_protocol_requires(serve):
    client = serve()
    for response in (ask(client, 5), ask(client, "hi", headers={"Origin": "null"}), client.get("/v1/models/other")):
        assert response.json()["error"].keys() == {"message", "type", "param", "code"}


def test_a_part_that_is_not_text_is_refused_and_not_passed_over(serve):
    client, text = serve(), {"type": "text", "text": "What is 5 + 10?"}
    assert ask(client, [text]).json()["nlpkit"]["answer"] == "15"
    refused = ask(client, [text, {"type": "image_url", "image_url": {"url": "data:image/png;base64,"}}])
    assert refused.status_code == 400 and "image_url" in refused.json()["error"]["message"]


def test_a_caller_without_an_id_is_not_taken_for_a_user():
    bot = nlpkit.Bot([], reasoners=[])
    bot.load_text("+ who\n- [<id>]", "rive")
    assert reply_to_dialogue(bot, ["who"]).text == "[]"
