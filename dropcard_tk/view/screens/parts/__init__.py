"""Parts that screens draw, which are not screens themselves."""
