"""Write down what a program does as it runs. Nothing here chooses among what it saw."""
