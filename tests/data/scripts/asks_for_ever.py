while True:
    try:
        input()
    except:
        pass
