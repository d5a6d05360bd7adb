"""Console output in a window of its own, for an executable that has no console."""

import tkinter as tk
from tkinter.scrolledtext import ScrolledText


def show_notice(text: str) -> None:
    root = tk.Tk(baseName="dropcard", className="DropCard")
    root.title("Drop Card message")
    tk.Button(root, text="Close", width=12, command=root.destroy).pack(side="bottom", pady=8)
    lines = min(30, text.count("\n") + 3)
    page = ScrolledText(root, width=90, height=lines, wrap="word", padx=12, pady=12)
    page.insert("1.0", text)
    page.configure(state="disabled")
    page.pack(fill="both", expand=True)
    for key in ("<Return>", "<Escape>"):
        root.bind(key, lambda _event: root.destroy())
    root.focus_force()
    root.mainloop()
