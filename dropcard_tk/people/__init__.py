"""What a person is, every rule about them, and the files that hold them."""
