"""Exact odds for Parry Dice.

A position has two parts. Its *moment* (whose attack it is, who has fumbled or must reload, the
gap) goes round in short loops. Each fighter's *guard* (HP, dice, shield) only runs down. So the
solvers take the pairs of guards in order, and for each pair solve the loops of moments by algebra.

`turns` lists the moments, `guards` the guards and `blow` what a hit does. `choices` and `decisions`
find the answers to hits. Given those, `race` or `joint` gives the odds. A duel with powers,
regeneration or conditions to come goes to `unfolding`, which assumes no order.
"""
