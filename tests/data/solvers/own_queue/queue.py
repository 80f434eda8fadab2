"""A student's file with a standard name. It leaves a file behind to show that it ran."""

open("ran", "w").close()


def search():
    pass


class Queue:
    def append(self):
        pass

    def enqueue(self, item):
        pass
