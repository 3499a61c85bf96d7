import json
from pathlib import Path
from random import Random

import pytest

from helpers.games import play, start
from trololo.cli import main
from trololo.cli.replay import LARGEST_FILE, MOST_LINES
from trololo.rules import BadRecord, Move, record, replay
from trololo.rules.records import LONGEST_LINE, move_line, steps

RECORDS = Path(__file__).parent / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text())
HEADER = {"format": "trololo-record", "version": 1, "mode": 2, "players": 3}


@pytest.fixture
def replayed(capsys):
    def run(*files):
        status = main(["replay", "--json", *map(str, files)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def header(**changes):
    return json.dumps(HEADER | changes)


def bad_line(lines, why):
    with pytest.raises(BadRecord, match=why) as caught:
        replay(lines)
    return caught.value.line


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_result(name, replayed):
    status, [line] = replayed(RECORDS / name)
    assert line.pop("file") == str(RECORDS / name)
    assert status == bool(line.pop("error", None)) == ("line" in EXPECTED[name])
    assert line == EXPECTED[name]


def test_replay_goes_on_after_a_bad_file_and_exits_1(replayed, tmp_path):
    status, lines = replayed(tmp_path / "missing", tmp_path, RECORDS / "mode1-1.jsonl")
    assert status == 1
    assert lines[0] == {
        "file": str(tmp_path / "missing"),
        "error": "there is no such file",
        "line": 1,
    }
    assert ("folder" in lines[1]["error"], lines[2]["winners"]) == (True, [2])


def test_an_unfinished_record_is_valid_and_first_defaults_to_1():
    game = replay([header()])
    assert (game.first, game.result.over, game.result.scores) == (1, False, (0, 0, 0))


def test_unknown_keys_are_ignored_but_kept_for_whoever_wrote_them():
    lines = record(start(2, 2), {"names": ["Маша\u2028", "Ёжик"], "mode": 7})
    lines.append(move_line(Move(1, "flip"), {"at": 1.5}))
    first, _, flip = steps(lines)
    assert (first.keys["names"], first.game.mode) == (["Маша\u2028", "Ёжик"], 2)
    assert (flip.line, flip.keys["at"]) == (3, 1.5)
    assert replay([header(options={"colour": "red"})]).mode == 2


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "empty"),
        ("\0" * 100, "not JSON"),
        ("[]", "JSON object"),
        ('{"by": 1, "move": "flip"}', "starts with a header"),
        (header(version=3), "version 1 or 2, not 3"),
        (header(version=True), "version 1 or 2, not True"),
        (header(mode="2"), "mode must be"),
        (header(players=9), "2 to 8 players"),
        (header(first=0), "first must be"),
        (header(options=None), "options must be"),
        (header(options={"copies": 11}), "copies must be"),
        (header()[:-1] + ', "x": ' + "9" * 5000 + "}", "too many digits"),
        ("[" * 100_000, "nested more than 32"),
        (header(note="x" * LONGEST_LINE), "longer than"),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_a_bad_header_is_an_error_at_line_1(line, why):
    assert bad_line([line], why) == 1


def test_a_seat_of_thousands_of_digits_is_cut_short_in_the_error():
    with pytest.raises(BadRecord, match="not allowed") as refusal:
        replay([header(), '{"by": ' + "1" * 4000 + ', "move": "flip"}'])
    assert len(refusal.value.reason) < 150


def test_brackets_in_a_name_are_not_nesting():
    assert replay([header(names=['\\"' + "[" * 99, "\\"], times=[[1]] * 99)]).players == 3


@pytest.mark.parametrize(
    "line", ['{"by": 1}', '{"move": "flip"}', '{"by": 1, "move": "fl', header()]
)
def test_blank_lines_count_towards_the_number_of_a_bad_one(line):
    assert bad_line(["", *record(start(2, 2)), "  ", line], "has no|not JSON") == 5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \n\n"])
def test_a_file_as_people_save_it_gives_the_same_result(encoding, ending, replayed, tmp_path):
    lines = (RECORDS / "mode1-1.jsonl").read_text().splitlines()
    lines[0] = lines[0][:-1] + ', "names": ["Маша"]}'
    (tmp_path / "game").write_bytes(ending.join(lines).encode(encoding))
    assert replayed(tmp_path / "game")[1][0]["scores"] == [18, 24]


def test_a_file_over_the_limit_is_refused(replayed, tmp_path):
    (tmp_path / "big").write_bytes(b" " * (LARGEST_FILE + 1))
    assert "too large" in replayed(tmp_path / "big")[1][0]["error"]
    (tmp_path / "big").write_bytes(b"\xff\n" * (MOST_LINES + 1))
    assert "too many lines" in replayed(tmp_path / "big")[1][0]["error"]


def test_a_damaged_record_is_never_blamed_before_the_damage():
    rng = Random(0)
    samples = [(RECORDS / f"mode{mode}-2.jsonl").read_text().split("\n") for mode in range(1, 8)]
    scraps = [*'"{}[],:\\ =+-019TZD?\0\ud800é', "null", "true", "1e999", "chance", "table", ""]
    refusals = 0
    for _ in range(3000):
        lines = rng.choice(samples)[:20]
        at = rng.randrange(len(lines))
        cut = rng.randrange(len(lines[at]))
        lines[at] = lines[at][:cut] + rng.choice(scraps) + lines[at][cut + rng.randrange(4) :]
        try:
            replay(lines)
        except BadRecord as bad:
            blamed, reason = bad.line, bad.reason
            assert (blamed > at, reason.isprintable()) == (True, True)
            refusals += 1
    assert refusals > 2000


def test_a_game_is_told_in_words(tmp_path, capsys):
    file = tmp_path / "game"
    file.write_text("\n".join(record(play(start(2, 2, "UZ"), "flip", "calm", "flip", "slaps 2 1"))))
    assert main(["replay", str(file)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{file}: Mode 2 (Трололо), 2 players, seat 1 first.",
        "    2  The cards are laid out.",
        "    3  Seat 1 says Trololo and flips Uzbagoysya.",
        "    5  Seat 2 says Zhdun and flips Zhdun: a match!",
        "    6  The pile of 2 cards goes to seat 1 for slapping last.",
        "The game is not finished. Scores so far: seat 1: 26, seat 2: 24.",
    ]


def test_every_sample_is_told_to_its_end_or_to_its_bad_line(capsys):
    assert main(["replay", *(str(RECORDS / name) for name in EXPECTED)]) == 1
    out, err = capsys.readouterr()
    assert out.count("\nWon by ") == sum(one.get("over", False) for one in EXPECTED.values())
    for name, expected in EXPECTED.items():
        assert (f"{name}: line {expected.get('line')}: " in err) == ("line" in expected)


def test_terminal_escapes_in_a_record_or_its_name_stay_text(tmp_path, capsys):
    (tmp_path / "game").write_text(f"{header()}\n" + move_line(Move(1, "\x1b[2J")))
    main(["replay", str(tmp_path / "game"), "\x1b[2J"])
    err = capsys.readouterr().err
    assert (err.count("\\x1b[2J"), err.count("\x1b")) == (2, 0)
