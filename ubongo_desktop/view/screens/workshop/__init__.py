"""The screens for making and printing cards."""
