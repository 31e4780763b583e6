"""The language. Expected values follow the Lua 5.2 manual and output captured on PICO-8 0.2.7."""

import pytest

from console import CartError

PROGRAMS = {
    "precedence": ("return {6+4>>1, 4|3&1, 1 .. 2 & 3, 3&1>0, -5\\2, -2^2, 2^3^2}", [5, 5, 0, True, -3, -4, 512]),
    "precedence at run time": ("local a,b=6,4 return {a+b>>1, b|3&1, -a\\b, 2^-(a-b), a-b-1}", [5, 5, -2, 0.25, 1]),
    "both spellings of xor": ("local a=12 return {a^^10, a~10, ~a}", [6, 6, -12 - 1 / 65536]),
    "no exponent in literals": ("x=1e2e3=1 return {x,e2e3}", [1, 1]),
    "packed code": ("u=2v=3★=u*v return ★", 6),
    "radix": ("return {0xf.f, 0B10.01, 0x.0001, 100000, .5}", [15.9375, 2.25, 1 / 65536, -31072, 0.5]),
    "comments": ("n=9 // 2\n--[[ a --[[ b ]] n+=1 --[==[ ]] n=0 ]==] return n", 10),
    "escapes": (r'return {ord("\*\#\-\|\+\^\a\65\x41\z  b",1,10)}', [1, 2, 3, 4, 5, 6, 7, 65, 65, 98]),
    "long string": ("return [=[\nx]]y]=]", "x]]y"),
    "update takes a whole expression": ("r,c=1,true r+=c and 5\nor 9 r-=4-1 return r", 3),
    "update finds its place once": ("n,t=0,{10} function f() n+=1 return 1 end t[f()]+=5 return {n,t[1]}", [1, 15]),
    "every update": ("x=7 x\\=2 x^=2 x%=5 x|=3 x&=6 x^^=1 x<<=2 x>>=1 x>>>=1 x<<>=1 x>><=1 x..='' return x", "7"),
    "short if ends with its line": ("x=0 if (x>0) x=1 x=2\nx+=5 return x", 5),
    "short if ends at an outer end": ("x=0 for i=1,3 do if(i==2)x+=1 end x+=100 return x", 101),
    "short if keeps its else": ("x=0 if x==0 then if(x==9)x+=1 else x+=10 end return x", 10),
    "short if keeps its elseif": ("x=0 if x==0 then if(x==9)x+=1 elseif x==0 then x+=10 end return x", 10),
    "short if spans brackets": ("if (true) x={1,\n2} x[3]=3\nreturn x", [1, 2, 3]),
    "short if spans a block comment": ("x=0 if (false) x=1 --[[\n]] x=2\nreturn x", 0),
    "short while": ("n,s=7,0 while (n>0) n-=2 s+=1\nreturn s", 4),
    "brackets need not make it short": ("if (1>2) or (2>1) then\nreturn 1 end", 1),
    "do for then": ("if (false) do return 1 elseif 1 do return 2 end", 2),
    "question mark as a value": ("w=?'ab',0,0\nreturn w", 8),
    "results are cut and padded": ("function f() return 1,2 end local a,b,c=f() return {f(),(f()),f()}, c", [1, 1, 1, 2]),
    "varargs keep their nils": ("function f(a,...) return select('#',...) end return {f(),f(1),f(1,nil,nil)}", [0, 0, 2]),
    "varargs in a tail call": ("function f(n,...) if (n==0) return ...\nreturn f(n-1,n,...) end return {f(3)}", [1, 2, 3]),
    "swap": ("local a,b,t=1,2,{} a,b=b,a t[a],a=5,3 return {a,b,t[2]}", [3, 1, 5]),
    "and or": ("local n,f=nil,false return {n or 1, 1 and 2, f and 1, n and 1 or 3, 1<2 and 4, not n}", [1, 2, False, 3, 4, True]),
    "a local is read after the call": ("local x=1 local function f() x=10 return 1 end x+=f() return x", 11),
    "a target is written last": ("local a,b=1,nil a=b or a+1 a={a} return a", [2]),
    "each turn has its own variable": ("t={} for i=1,3 do local j=i add(t,function() j+=1 return i*j end) end t[2]() return {t[1](),t[2]()}", [2, 8]),
    "closures share": ("local n=0 local function f() return function() n+=1 return n end end f()() return f()()", 2),
    "local recursion": ("local function f(n) return n<2 and 1 or n*f(n-1) end return f(5)", 120),
    "for does not wrap": ("n=0 for a=32760,32767 do n+=1 end for a=32766,32768 do n+=1 end return n", 8),
    "for with a step of 0": ("n=0 for p in all{{0,0},{3,0},{0,3}} do for i=p[1],p[2],0 do n+=1 break end end return n", 0),
    "for accumulates": ("n=0 for j=0,100,0.1 do n+=1 l=j end return {n,tostr(l)}", [1001, "99.9908"]),
    "for downward and by strings": ("s='' for i='3',1,-1 do s..=i i=9 end return s", "321"),
    "until sees the block": ("n=0 repeat local d=n>2 n+=1 until d return n", 4),
    "goto continue": ("s='' for i=1,4 do if (i%2==0) goto on\nlocal c=i s..=c ::on:: end return s", "13"),
    "goto back makes new locals": ("t={} ::a:: local x=#t add(t,function() x+=1 return x end) if (#t<2) goto a\nreturn {t[1](),t[2]()}", [1, 2]),
    "_ENV": ("local o={x=1} do local _ENV=o x+=flr(1.5) y=print end return o", {"x": 2}),
    "_ENV as a loop variable": ("t={{x=1},{x=2}} for _ENV in all(t) do x*=2 end return t[2].x", 4),
    "_ENV is the globals": ("g=4 return _ENV.g+_ENV['g']", 8),
    "a local built-in can be replaced": ("local f=flr function flr() return 9 end return {flr(1),f(1.5),_ENV.flr(2.5)}", [9, 1, 2]),
    "strings are numbers": ("return {'2'+3,-'2','0x10'*1,1 ..2}", [5, -2, 16, "12"]),
    "string index": ("s='hello' return {s[1],s[-1.5],s['2'],s[0]==nil,s.x==nil}", ["h", "l", "e", True, True]),
    "string order": ("return {'a'<'b','a'<'B','ab'<='ab','b'>'ab'}", [True, False, True, True]),
    "a long constructor": ("t={" + "7," * 120 + "x=1,unpack{1,2}} return {#t,t[120],t[122]}", [122, 7, 2]),
    "a long sum": ("local a=1 return a" + "+a" * 3000, 3001),
    "what standard Lua has is absent": ("return {_G or pcall or error or string or table or math or 0}", [0]),
}  # fmt: skip

METAMETHODS = {
    "index chain": ("a={x=1} b=setmetatable({},{__index=a}) return setmetatable({},{__index=b}).x", 1),
    "index function": ("return setmetatable({},{__index=function(t,k) return k..'!' end}).x", "x!"),
    "newindex": ("t=setmetatable({y=1},{__newindex=function(t,k,v) rawset(t,k,v*2) end}) t.x=2 t.y=2 return t", {"x": 4, "y": 2}),
    "on the globals": ("setmetatable(_ENV,{__index={z=3}}) return z", 3),
    "operand order": ("m={__add=function(a,b) return type(a) end} m.__mul=m.__add t=setmetatable({},m) return {t+1,1+t,2*t}", ["table", "number", "number"]),
    "pico-8's own": ("t=setmetatable({},{__idiv=min,__shl=max,__unm=type,__len=type}) return {t\\-1,t<<2,-t,#t}", [-1, 2, "table", "table"]),
    "call": ("return setmetatable({4},{__call=function(s,a,b) return s[1]+a+b end})(1,2)", 7),
    "eq": ("m={__eq=function() return 1 end} a,b=setmetatable({},m),setmetatable({},m) return {a==b,a~=b,a=={}}", [True, False, False]),
    "le from lt": ("m={__lt=function(a,b) return a[1]<b[1] end} a,b=setmetatable({1},m),setmetatable({2},m) return {a<b,a>b,a<=b,b<=a}", [True, False, True, False]),
    "against a number": ("t=setmetatable({},{__lt=function(a,b) return a==1 end}) return {t>1,t<1,t<=1,t>=1}", [True, False, False, True]),
    "concat from the right": ("t=setmetatable({},{__concat=function(a,b) return '<'..tostr(a)..tostr(b)..'>' end}) return 1 ..t..2 ..t..3 ..4", "1<[table]2<[table]34>>"),
    "tostring": ("t=setmetatable({},{__tostring=function() return 'x' end}) return tostr(t)..tostring(t)", "xx"),
    "yield inside one": ("t=setmetatable({},{__index=function() return yield() end}) c=cocreate(function() return t.x+1 end) coresume(c) return {coresume(c,4)}", [True, 5]),
}  # fmt: skip


@pytest.mark.parametrize("name", PROGRAMS | METAMETHODS)
def test_program(lua, name):
    code, expected = (PROGRAMS | METAMETHODS)[name]
    assert lua(f"function main()\n{code}\nend").eval("main()") == expected


def test_coroutines(lua):
    console = lua("""
        c=cocreate(function(a,b) local x=yield(a+b) inner=costatus(c) return x,2 end)
        log={{coresume(c,1,2)},costatus(c),{coresume(c,7)},costatus(c),{coresume(c)}}""")
    assert console.eval("log") == [
        [True, 3], "suspended", [True, 7, 2], "dead",
        [False, "corolib: cannot resume dead coroutine"],
    ]  # fmt: skip
    assert console.eval("inner") == "running"


def test_an_error_ends_only_its_coroutine(lua):
    console = lua("c=cocreate(function()\nx=y.z end) ok,why=coresume(c)")
    assert console.eval("{ok,why,costatus(c)}") == [
        False, "test.p8:5: attempt to index global 'y' (a nil value)", "dead",
    ]  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("parameters", ["n", "n,..."])
def test_tail_calls_take_no_space(lua, parameters):
    console = lua(f"function f({parameters}) if (n==0) return stat(0)\nreturn f(n-0x.001,1) end")
    assert console.eval("f(60)") < 30


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x=", "syntax error near <eof>"),
        ("if x then", "'end' expected to close 'if'"),
        ("if (x) y=1 end", "near 'end'"),
        ("x=(1", "')' expected"),
        ("a=end", "near 'end'"),
        ("return 1 x=2", "near 'x'"),
        ("x='a", "unclosed string"),
        ("--[[ a", "unclosed comment"),
        ("x='\\q'", "invalid escape sequence"),
        ("x=1 ` 2", "unexpected symbol"),
        ("break", "not inside a loop"),
        ("goto a", "no visible label 'a'"),
        ("goto a local x ::a:: x=1", "into the scope of local 'x'"),
        ("::a:: ::a::", "already defined"),
        ("function f() return ... end", "outside a vararg function"),
        ("local a " * 201, "too many local variables"),
        ("x=" + "{" * 300 + "}" * 300, "too many syntax levels"),
        ("f(" + "1," * 300 + "1)", "too complex"),
        ("x=y+1", "attempt to perform arithmetic on global 'y' (a nil value)"),
        ("local t={} t.x+=1", "attempt to perform arithmetic on field 'x' (a nil value)"),
        ("t={} t.a.b+=1", "attempt to index field 'a' (a nil value)"),
        ("local f f()", "attempt to call local 'f' (a nil value)"),
        ("t={} t:m()", "attempt to call method 'm' (a nil value)"),
        ("x='a'..true..'b'", "attempt to concatenate a boolean value"),
        ("x=#y", "attempt to get length of global 'y' (a nil value)"),
        ("x=1<'2'", "attempt to compare number with string"),
        ("x={}>{}", "attempt to compare two table values"),
        ("s='a' s[1]='b'", "attempt to index global 's' (a string value)"),
        ("t={} t[nil]=1", "table index is nil"),
        ("for i=1,{} do end", "'for' limit must be a number"),
        ("t={} setmetatable(t,{__index=t}) x=t.x", "loop in gettable"),
        ("assert(false,'no luck')", "no luck"),
    ],
    ids=lambda value: value[:30],
)
def test_error(lua, code, message):
    with pytest.raises(CartError) as caught:
        lua(code)
    assert message in caught.value.message
    assert caught.value.line == 4
