"""Edit chains, and natural deduction where a chain cannot reach."""
