"""Plays `german` against OpenSpiel's `maedn`: the same moves at every roll, and which of the two rolls faster.

To run it:

    pip install open_spiel==2.0.2
    cargo build --release -p ludo_cli
    python3 scripts/compare_maedn.py target/release/ludo-cli
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyspiel  # type: ignore[import-not-found]

RULES = '(base: "german", pieces_out_at_start: 0, play_on: false)'
COLOURS = ["red", "green", "yellow", "blue"]
TRACK = 40
TIMED_GAMES = 1000
# OpenSpiel's actions: these two, and then one for each field, counted from the mover's start square.
PASS, ENTER, FIRST_FIELD = 0, 1, 2

Move = tuple[str, str]


class Engine:
    """A running `ludo-cli engine`."""

    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen([program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        answer: str = self.process.stdout.readline().strip()
        if not answer.startswith("ok"):
            sys.exit(f"`{command}` was answered with `{answer}`")
        return answer[3:]

    def pieces(self, player: int) -> list[str]:
        return sorted(self.ask("show").split(" / ")[player].split()[1:5])


def place(player: int, field: int) -> str:
    return f"T{(field + player * TRACK // 4) % TRACK}" if field < TRACK else f"L{field - TRACK + 1}"


def move(player: int, action: int, face: int) -> Move:
    if action == ENTER:
        return "yard", place(player, 0)
    return place(player, action - FIRST_FIELD), place(player, action - FIRST_FIELD + face)


def play(engine: Engine, game: pyspiel.Game, chance: random.Random) -> int:
    """Plays one game on both, exits at the first difference, and tells how many rolls it took."""
    state, rolls = game.new_initial_state(), 0
    prompt = engine.ask(f"position {' / '.join(f'{colour} yard yard yard yard' for colour in COLOURS)} / turn red")
    while not state.is_terminal():
        face, rolls = chance.randint(1, 6), rolls + 1
        state.apply_action(face - 1)
        player, position = state.current_player(), engine.ask("show")
        theirs = {move(player, action, face): action for action in state.legal_actions() if action != PASS}
        before, prompt = engine.pieces(player), engine.ask(f"do die {face}")
        if prompt.startswith(("chance", "over")):
            # The engine takes a lone choice by itself, so it is read from where the pieces now stand.
            after = engine.pieces(player)
            gone = [it for it in set(before) if before.count(it) > after.count(it)]
            ours = set(zip(gone, set(after) - set(before)))
        else:
            ours = {(words[1], words[2]) for words in map(str.split, prompt.split(": ")[1].split("; "))}
        if ours != set(theirs) or not position.endswith(f"turn {COLOURS[player]}"):
            sys.exit(f"At `{position}`, a {face} gives us {sorted(ours)}, and OpenSpiel's {player} {sorted(theirs)}")
        chosen = chance.choice(sorted(theirs)) if theirs else None
        state.apply_action(theirs[chosen] if chosen else PASS)
        if chosen and len(ours) > 1:
            prompt = engine.ask(f"do move {chosen[0]} {chosen[1]}")
    winner = COLOURS[max(range(len(COLOURS)), key=lambda player: state.returns()[player])]
    if prompt != f"over: {winner}":
        sys.exit(f"OpenSpiel's game is won by {winner}, but ours says `{prompt}`")
    return rolls


def our_speed(program: str, rules: Path) -> float:
    bench = subprocess.check_output([program, "bench", "--rules", rules, "--seconds", "0.5", "--json"])
    return float(json.loads(bench)["rolls_per_second"])


def their_games_a_second(game: pyspiel.Game) -> float:
    """A search of one node plays its random games wholly in C++."""
    searcher = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(TIMED_GAMES, 0), 1.0, 1, 100, False, 0, False)
    began = time.perf_counter()
    searcher.mcts_search(game.new_initial_state().child(0))
    return TIMED_GAMES / (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", help="the path of ludo-cli")
    parser.add_argument("--games", type=int, default=2000)
    flags = parser.parse_args()
    game, chance = pyspiel.load_game("maedn", {"players": len(COLOURS)}), random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder) / "maedn.ron"
        rules.write_text(RULES)
        engine = Engine(flags.program)
        engine.ask(f"rules {rules}")
        rolls = sum(play(engine, game, chance) for _ in range(flags.games))
        engine.process.communicate()
        print(f"{flags.games} games, {rolls} rolls: the same moves at every roll, and the same winners.")
        # A machine's speed drifts, so the two take turns.
        runs = [(our_speed(flags.program, rules), rolls / flags.games * their_games_a_second(game)) for _ in range(9)]
    ours, theirs = (statistics.median(speeds) for speeds in zip(*runs))
    ratio = statistics.median(one / other for one, other in runs)
    print(f"Rolls a second: {ours:,.0f} here and {theirs:,.0f} in OpenSpiel. The median ratio is {ratio:.1f}.")


if __name__ == "__main__":
    main()
