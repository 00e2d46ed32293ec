#!/usr/bin/python3
"""A WebKitGTK window for WebDriver. Unlike MiniBrowser's, its profile is on disk and outlives it."""
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue
from threading import Thread

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2

profile, script_port = sys.argv[1:]
storage = WebKit2.WebsiteDataManager(
    base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
)
context = WebKit2.WebContext.new_with_website_data_manager(storage)


def open_window(_session):
    global view
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.connect("close", Gtk.main_quit)
    window = Gtk.Window(default_width=390, default_height=844)
    window.add(view)
    window.show_all()
    return view


def start(_context, session):
    application = WebKit2.ApplicationInfo.new()
    application.set_name("Tableside tests")
    session.set_application_info(application)
    session.connect("create-web-view", open_window)


def save(download, name):
    download.set_destination(f"file://{profile}/downloads/{name}")
    return True


class Scripts(BaseHTTPRequestHandler):
    """Runs a script in the page. WebDriver cannot once the network process has gone: its session ends."""

    def do_POST(self):
        script = self.rfile.read(int(self.headers["Content-Length"])).decode()
        answers = Queue()

        def finish(_view, result):
            try:
                answers.put((200, view.evaluate_javascript_finish(result).to_json(0) or "null"))
            except GLib.Error as error:
                answers.put((500, error.message))

        GLib.idle_add(view.evaluate_javascript, script, -1, None, None, None, finish)
        status, answer = answers.get()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(answer.encode())


Thread(target=HTTPServer(("127.0.0.1", int(script_port)), Scripts).serve_forever, daemon=True).start()
context.set_automation_allowed(True)
context.connect("automation-started", start)
context.connect("download-started", lambda _, download: download.connect("decide-destination", save))
Gtk.main()
