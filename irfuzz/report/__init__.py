"""Findings and statistics, for people: a finding's files, the HTML page, the terminal and JUnit."""
