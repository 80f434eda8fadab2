from queue import search
