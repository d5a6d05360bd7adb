"""What happens when players act. Nothing here knows about Tk."""
