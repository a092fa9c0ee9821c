"""Jobs for the thinker's tests. Its process imports them by name."""

import os
import time


def wait_for(condition, meanwhile=lambda: None):
    for _ in range(6000):
        if condition():
            return
        meanwhile()
        time.sleep(0.01)
    raise AssertionError("it never happened")


def answer(thought):
    wait_for(lambda: thought.done)
    return thought.result()


def process_id(stop):
    return os.getpid()


def until_stopped(started, stop):
    started.touch()
    while not stop():
        time.sleep(0.01)


def is_stopped(stop):
    return stop()


def fail(stop):
    raise ValueError("no idea")


def die(stop):
    os._exit(1)


def die_once(died, stop):
    if not died.exists():
        died.touch()
        os._exit(1)
    return "second try"
