"""The tables of those who play without a match."""
