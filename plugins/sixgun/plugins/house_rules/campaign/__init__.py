"""House rules in a campaign: the moments between fights, their facts and effects, and prices."""
