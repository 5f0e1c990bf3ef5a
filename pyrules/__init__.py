"""No Hit Points and Parry Dice: the rules, their exact odds and their dice. See `pyrules.api`."""
