"""What every stage shares: findings, limits, units, names, the cache, workers, and safe file handling."""
