"""Seeded damage, for the fuzz tests. FUZZ=n in the environment tries n times as many inputs."""

import os

FUZZ = int(os.environ.get("FUZZ", "1"))
# A cart with most of the language in it.
SAMPLE = """
local n,m=0,{__index=function(t,k) return k end,__concat=max,__lt=rawequal,__call=pack}
o=setmetatable({1,2,x='a',[0.5]=true},m) s="a\\^w\\65"..[[b]]
function f(a,...) local t={...} if (a>1) return f(a-1,#t,...)
 for i=1,3 do n+=i\\2^-1 if i==2 then goto on elseif not a then break end ::on:: end
 return function() n%=7 return n<<1|@a,o.y..o,o<o,o(1) end end
c=cocreate(function(v) repeat v=yield(f(3)()) until not c while (n<0) n+=1
end)
function _update() coresume(c) for k,v in pairs(o) do add(o,del(o,1)) end
 for v in all(split"1,b") do ?v,1,2
 end sfx(0) local t={a=1,b=-n,unpack(o)} t.c,t[9]=t.a..s,{} foreach(t,tostr) stat(0)
 for i,v in ipairs(t) do deli(t,i) end end
"""


def spoil(data, chance, pieces, most=6):
    data = bytearray(data)
    for _ in range(chance.randint(1, most)):
        at = chance.randint(0, min(len(data), chance.choice([12, 300, len(data)])))
        piece = chance.choice([b"", chance.randbytes(1), chance.choice(pieces), data[at : at + 40]])
        data[at : at + chance.choice([0, 1, len(piece), 50])] = piece
    return bytes(data)
