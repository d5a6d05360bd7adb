"""The window. Only this package imports tkinter or Pillow."""
