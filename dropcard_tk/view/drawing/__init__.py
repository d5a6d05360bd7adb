"""Turns a description of one frame into pixels on the canvas."""
