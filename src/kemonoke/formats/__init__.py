"""Files as people write them: sheets, workbooks, archives, pictures and deck lists."""
