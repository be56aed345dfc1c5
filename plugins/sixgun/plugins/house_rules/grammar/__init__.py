"""The words that rules share: `when`, `then`, `who` and `pick`, the facts, and which moments have them."""
