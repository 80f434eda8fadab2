# tarea 3 laberinto recursivo
lab = [
    list("##########"),
    list("#S  #    #"),
    list("# # # ## #"),
    list("# #   #  #"),
    list("# ##### ##"),
    list("#     #  #"),
    list("##### ## #"),
    list("#       E#"),
    list("##########"),
]
lab[6][5] = "#"
camino = []


def imprimir():
    for f in lab:
        print("".join(f))


def buscar(f, c):
    if lab[f][c] == "E":
        camino.append((f, c))
        return True
    if lab[f][c] == "#" or lab[f][c] == ".":
        return False
    lab[f][c] = "."
    camino.append((f, c))
    if buscar(f + 1, c) == True:
        return True
    elif buscar(f, c + 1) == True:
        return True
    elif buscar(f - 1, c) == True:
        return True
    else:
        return buscar(f, c - 1)
    return False


if buscar(1, 1):
    print("encontrado!!", camino)
else:
    print("no hay salida")
imprimir()
