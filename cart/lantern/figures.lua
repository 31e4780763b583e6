-- figures: art of any size

-- a figure is colour 7 for light
-- and 1 for ink, but a plant is in
-- the tones of shade.lua. a line is
-- its name, x, y, w, h and offset.
local figures={}
for row in all(split([[
tuft,72,66,11,13,-2,-5
blink,72,53,11,13,-2,-5
step,71,40,11,13,-2,-5
wing,113,40,8,7,0,0
lantern,114,58,9,12,-1,-4
candle,121,70,7,9,0,-1
table,82,40,13,10,-3,-2
gate,103,71,9,9,-1,-1
door,47,54,10,10,-1,-1
star_door,103,60,11,11,-2,-3
beacon,83,58,11,11,-2,-3
fire,112,48,9,10,-1,-10
turtle,83,50,16,8,-4,-1
letter,112,71,9,7,-1,0
tower,94,58,9,13,0,0
boat,47,40,24,14,0,0
big_tuft,24,40,23,24,0,0
big_lantern,59,54,13,20,0,0
held,123,52,5,9,9,1
lit,121,40,7,12,0,-4
fir3,83,69,11,11,-1,-4
fir2,104,40,9,8,0,-2
fir,94,71,9,9,0,-3
reed,103,50,9,10,0,-3
reed2,95,40,9,10,0,-3
logo,0,64,59,13,0,0]],"\n")) do
 local fields=split(row)
 figures[deli(fields,1)]=fields
end

function plain_colours()
 pal(0)
 pal(1,0)
 pal(14,0)
 pal(15,7)
end

-- draw a figure with a dark rim.
-- when dim, 15 is ink and 14 is
-- light, and a plant is unseen.
function figure(name,x,y,flip,dim)
 local sx,sy,w,h,dx,dy=unpack(figures[name])
 x+=dx
 y+=dy
 memset(0x5f01,0,15) -- all ink
 sspr(sx,sy,w,h,x-1,y,w,h,flip)
 sspr(sx,sy,w,h,x+1,y,w,h,flip)
 sspr(sx,sy,w,h,x,y-1,w,h,flip)
 sspr(sx,sy,w,h,x,y+1,w,h,flip)
 plain_colours()
 if (dim) pal{[2]=unseen,[14]=7,[15]=0}
 sspr(sx,sy,w,h,x,y,w,h,flip)
 plain_colours()
end

-- draw only this share of what
-- follows, sprites included
function veil(share)
 fillp(~dithers[share*16\1]&-1|.75)
end

-- ❎ is drawn as a bare cross: the
-- font's two buttons look alike
function write(text,x,y)
 for i,part in ipairs(split(text,"❎",false)) do
  if (i>1) x=print("\^:361c081c36000000",x,y,7)
  x=print(part,x,y,7)
 end
end

function centred(text,y)
 write(text,64-print(text,0,-9)\2,y)
end

-- true and false by turns
function every(frames)
 return tick\frames%2==0
end
