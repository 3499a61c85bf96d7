"""What the box says, and when the buzzer stands in."""

import pytest

from helpers.table import game_menu, heard
from trololo.modes import catalogue
from trololo.stage import sounds
from trololo.views.pictures import Message, say
from trololo.views.questions import Offer, Question
from trololo_sim.selfplay import Evening


def lines(box):
    return [text for _, text in box.spoken]


def test_each_word_sounds_with_its_frame_and_the_buzzer_rests(box):
    box.restart(language="ru")
    box.start(way="paper")
    for _ in range(5):
        box.wait_for_card()
    assert lines(box)[-5:] == ["Трололо", "Ждун", "Доге", "Пепе", "Узбагойся"]
    frames = [card["at_us"] / 1e6 for card in heard(box, "card")]
    assert [at for at, _ in box.spoken[-5:]] == pytest.approx(frames, abs=1e-5)
    assert box.beeps == []


def test_a_match_sounds_like_any_other_card(box):
    def sounds_of(deck):
        box.restart()
        box.start(deck=deck)
        played = []
        box._rig.speaker.listeners.append(played.append)
        cards = [box.wait_for_card() for _ in range(2)]  # after two missed matches, the box stops
        after = [
            at - card["at_us"] / 1e6
            for (at, _), card in zip(box.spoken[-2:], heard(box, "card")[-2:], strict=True)
        ]
        assert after == pytest.approx([0] * 2, abs=1e-5)
        return [card.card == card.word for card in cards], played

    (matches, loud), (misses, same) = sounds_of("TZ"), sounds_of("UU")
    assert (matches, misses) == ([True] * 2, [False] * 2)
    assert loud == same


def test_a_hidden_word_is_not_said(box):
    box.restart(hide_word=True)
    box.start(way="paper")
    box.wait(1)
    box.spoken.clear()
    for _ in range(5):
        box.wait_for_card()
    assert box.spoken == []


def test_the_taker_is_named_with_how_many_and_why(box):
    box.restart(language="ru", names=["Мама", "Ёжик", "Петя"])
    box.start(deck="UZ")
    box.wait_for_card()
    box.wait_for_card()
    box.slap({1: 0.3, 2: 0.4, 3: 0.5})
    assert lines(box)[-1] == "Петя берёт две карты: за самый поздний хлопок."


def test_the_die_is_said_once(box):
    box.load_die(4)
    box.choose("Die")
    box.press("centre")
    box.wait(3)
    assert lines(box) == ["The die shows four."]


def test_the_rules_are_read_on_request_until_the_page_is_left(box):
    box.start()
    game_menu(box, "How to play")
    assert lines(box)[-1].startswith("Cards turn up one by one.")
    played = []
    box._rig.speaker.listeners.append(played.append)
    box.press("back")
    assert played[0].text == "You start, Player one."


def test_a_private_question_is_never_spoken(box):
    picture = Message(say("voice.word", card="T"))
    offers = (Offer("seen", picture.title),)
    for private in (True, False):
        question = Question((1,), picture.title, offers, picture, private, line=picture.title)
        box._box.launch(lambda stage, question=question: stage.ask(question))
        box.wait(1)
        assert lines(box) == ([] if private else ["Trololo"])


@pytest.mark.parametrize("mode", [mode for mode in range(1, 8) if mode != 2])
def test_a_dealt_game_names_no_card_and_lacks_no_clip(mode, tmp_path):
    (tmp_path / "settings.toml").write_text('language = "en"\n[rules]\nrounds = 2\n')
    evening, played = Evening(mode, catalogue()[mode].players[0], "voice", tmp_path), []
    evening.rig.speaker.health = "ready"
    evening.rig.speaker.listeners.append(played.append)
    evening.rig.run(evening.box, evening.rig.clock.now() + 70 * 10**9)
    assert evening.box.error is None
    assert evening.box.voice.unrecorded == set()
    said = " ".join(sound.text for sound in played)
    assert mode == 1 or "It is your turn" in said
    assert not [hero for hero in ("Trololo", "Zhdun", "Doge", "Pepe", "Uzba") if hero in said]


def test_the_buzzer_takes_over_and_the_voice_returns(box):
    box.start(way="paper")
    for plugged in (True, False, True):
        box.plug_speaker(plugged)
        spoken, beeps = len(box.spoken), len(box.beeps)
        box.wait_for_card()
        box.wait(0.2)
        assert (len(box.spoken) > spoken, len(box.beeps) > beeps) == (plugged, not plugged)


def test_a_line_with_no_clip_is_left_to_the_buzzer(box):
    box._box.stage.beep(sounds.YES)
    box._box.stage.speak(say("common.text", text="never recorded"))
    box.wait(1)
    box.wait(1)
    assert (box.spoken, len(box.beeps)) == ([], 2)
    box._box.voice.unrecorded.remove("common.text")


@pytest.mark.parametrize(
    ("settings", "beeps"), [({"voice": False}, True), ({"sound": False}, False)]
)
def test_the_settings_silence_it(box, settings, beeps):
    box.restart(**settings)
    box.start()
    box.wait_for_card()
    assert (box.spoken, bool(box.beeps)) == ([], beeps)


def test_the_volume_is_set_in_the_menu_and_heard_at_once(box):
    played = []
    box._rig.speaker.listeners.append(played.append)
    for label in ("Settings", "Volume", "10"):
        box.choose(label)
    assert [sound.volume for sound in played if sound.text] == [1]
    assert played[0].volume < 0.5
    box.choose("Voice")
    saved = (box.data / "settings.toml").read_text()
    assert "volume = 10" in saved
    assert "voice = false" in saved


@pytest.mark.parametrize(
    ("health", "answer", "finding"),
    [
        ("ready", "centre", "works"),
        ("ready", 1, "volume knob"),
        ("faulty", None, "won't play"),
        ("absent", None, "none is plugged in"),
    ],
)
def test_the_self_test_tries_the_speaker_though_the_voice_is_off(box, health, answer, finding):
    box.restart(voice=False, pins={"seats": [4, 5]})
    box._rig.speaker.health = health
    box.choose("Self-test")
    box.wait_for("Speaker", within=200)
    if answer:
        assert "sound check" in lines(box)[-1]
        box.press(answer)
    assert finding in " ".join(box.text.split())
