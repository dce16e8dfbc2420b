"""Does a ladder of N steps exist? Read the questions, answer them, write them."""
