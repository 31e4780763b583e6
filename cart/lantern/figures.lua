-- figures: art of any size

-- a figure is colour 7 for light
-- and 1 for ink, but a plant is in
-- the tones of shade.lua. each line
-- is its name, its place and size
-- on the sheet, and where it is
-- drawn from the corner of a cell.
local figures={}
for row in all(split([[
tuft,72,64,11,13,-2,-4
blink,83,66,11,13,-2,-4
step,71,40,11,13,-2,-4
wing,120,40,8,7,0,0
lantern,108,48,9,12,-1,-4
candle,121,60,7,9,0,-1
table,59,74,13,6,-3,2
gate,112,70,9,9,-1,-1
door,47,54,10,10,-1,-1
star_door,72,53,11,11,-2,-3
beacon,93,40,11,11,-2,-3
fire,112,60,9,10,-1,-10
turtle,104,40,16,8,-4,-1
letter,103,73,9,7,-1,0
tower,83,53,9,13,0,0
boat,47,40,24,14,0,0
big_tuft,24,40,23,24,0,0
big_lantern,59,54,13,20,0,0
held,121,69,5,9,7,1
lit,101,51,7,12,0,-4
fir3,82,40,11,13,-1,-5
fir2,103,63,9,10,0,-3
fir,92,53,9,11,0,-4
reed,94,64,9,12,0,-4
reed2,117,48,9,12,0,-4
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

-- draw a figure with a dark rim,
-- which parts it from the ground.
-- when dim, 15 is ink and 14 is
-- light, and a plant keeps no
-- outline for the dark.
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
 if (dim) pal{[2]=3,[14]=7,[15]=0}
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
