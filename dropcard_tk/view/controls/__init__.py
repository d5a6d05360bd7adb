"""What screens are made of: buttons, the focus and the text box."""
