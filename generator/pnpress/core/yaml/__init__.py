"""YAML files: read with the line of every key, validated in plain words, and edited in place."""
