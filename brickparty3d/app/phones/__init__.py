"""Phone as a way to keep the secret. Nothing here is imported until it is chosen."""
