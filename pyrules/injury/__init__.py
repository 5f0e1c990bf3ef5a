"""No Hit Points: wounds by place, and dice pools won by skill, reach and speed."""
