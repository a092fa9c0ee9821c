"""Shows the computers at work beside a builder: their tables, their race and their remarks."""
