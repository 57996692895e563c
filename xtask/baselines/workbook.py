#!/usr/bin/env python3
"""Reads a workbook's pairs with openpyxl. It is the speed baseline for `memo clean` on a workbook.

Usage: workbook.py WORKBOOK
"""
import sys

import openpyxl

book = openpyxl.load_workbook(sys.argv[1], read_only=True, data_only=True)
rows = book.worksheets[0].iter_rows(min_row=2, values_only=True)
print("front,back")
print("\n".join(f"{row[0]},{row[1]}" for row in rows))
