from console.cli import main


def test_a_built_in_is_described(capsys):
    assert main(["help", "spr"]) == 0
    signature, sentences, example = capsys.readouterr().out.split("\n\n")
    assert signature == "spr(n, x, y, [w], [h], [flip_x], [flip_y])"
    assert sentences.startswith("Draws sprite n")
    assert example.startswith("spr(1,60,60)\n")


def test_an_unknown_name_is_a_wrong_call(capsys):
    assert main(["help", "sprr\x1b"]) == 2
    assert capsys.readouterr().err.startswith("gate8: there is no help on sprr?; the nearest: spr")
