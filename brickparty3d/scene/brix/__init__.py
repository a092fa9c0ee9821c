"""The Brix wall as it is seen and handled, with no window."""
