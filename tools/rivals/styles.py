"""The sixteen styles."""

from . import guessing as by
from . import moving, revealing
from .player import Style

STYLES = {
    "plain": Style(moving.openly, revealing.most_clues, {by.net_help: 1}, bluffs=False),
    "casual": Style(moving.casually, revealing.at_random, {by.noisy_memory: 1}, bluffs=False),
    "leveller": Style(
        moving.against_the_leader,
        revealing.most_harmed,
        {by.doing_best: 0.8, by.favours_only: 0.3},
        bluffs=False,
    ),
    "timekeeper": Style(
        moving.by_the_clock,
        revealing.least_favourite,
        {by.at_dusk: 0.8, by.direct_moves: 0.2},
        bluffs=False,
    ),
    "patron": Style(moving.behind_a_decoy, revealing.any_but_the_decoy, {by.second_guess: 1}),
    "sleeper": Style(moving.as_a_sleeper, revealing.least_helped, {by.last_two_days: 1}),
    "sprinter": Style(
        moving.early_then_away,
        revealing.likely_a_rivals,
        {by.first_impression: 0.8, by.doing_best: 0.2},
    ),
    "ghost": Style(
        moving.hands_off, revealing.most_moved, {by.never_harmed: 0.9, by.left_alone: 0.3}
    ),
    "shepherd": Style(moving.in_a_crowd, revealing.least_favourite, {by.steady_help: 1}),
    "martyr": Style(
        moving.with_staged_harm, revealing.likely_nobodys, {by.favours_only: 0.8, by.at_dusk: 0.2}
    ),
    "accountant": Style(
        moving.watching_the_mirror,
        revealing.least_helped,
        {by.net_help: 0.4, by.never_harmed: 0.3, by.last_two_days: 0.2, by.doing_best: 0.2},
    ),
    "butterfly": Style(
        moving.with_a_daily_friend, revealing.at_random, {by.last_day: 0.7, by.noisy_memory: 0.3}
    ),
    "puppeteer": Style(
        moving.through_investigators,
        revealing.any_but_the_decoy,
        {by.investigators: 0.8, by.net_help: 0.2},
    ),
    "owl": Style(moving.striking_at_dusk, revealing.fewest_clues, {by.big_moments: 1}),
    "drafter": Style(
        moving.in_the_pack, revealing.least_alike, {by.never_harmed: 0.6, by.doing_best: 0.5}
    ),
    "gambler": Style(moving.by_a_coin, revealing.most_harmed, {by.direct_moves: 1}),
}
