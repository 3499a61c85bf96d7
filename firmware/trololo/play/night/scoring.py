"""What a finished game does to the night: its points, its feats and its forfeit."""

from dataclasses import replace
from typing import Any

from trololo.people.night import Night, places_of
from trololo.play.night.awards import DOG
from trololo.play.scene import GameScene


def after_game(night: Night, scene: GameScene[Any]) -> Night:
    """The night once this game is put away. One that did not end is to be played afresh."""
    game, mode, result = night.next, scene.mode, scene.game.result
    if game is None or not night.owns(scene.setup):
        return night
    if not result.over:
        return replace(night, next=replace(game, players=(), backing=()))

    scores = result.scores if scene.scores_rank else [0] * len(game.players)
    places = places_of(scores, result.winners, result.losers)
    away = {*map(scene.player, scene.absent)}
    for player in (*away.difference(result.winners), *scene.session.saved.unearned):
        places[player - 1] = 0
    for player, feat, number in mode.feats(scene.session.events):
        if places[player - 1]:
            night = night.with_feat(game.players[player - 1], f"{mode.name}.{feat}", number)

    if night.dog in game.players:
        night = night.with_feat(night.dog, DOG, 1)
    night = night.with_result(places, mode.luck)
    if mode.forfeit and result.losers:
        dog = game.players[result.losers[0] - 1]
        night = replace(night, dog=dog)
    night = night.without(game.players[player - 1] for player in away)
    return night.with_sleepers(scene.stage.party.connected)
