"""Phones as hands, and the big screen. docs/develop/phones.md says how they work.

`front` runs on the box's loop and decides who may see what. `server` is a process of its own that
only carries messages, so this file imports nothing: the server must not load the box.
"""
