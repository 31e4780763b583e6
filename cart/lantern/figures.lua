-- figures: art of any size

-- a figure is colour 7 for light
-- and 1 for ink. each line is its
-- name, its place and size on the
-- sheet, and where it is drawn
-- from the corner of a cell.
local figures={}
for row in all(split([[
tuft,31,64,11,13,-2,-4
blink,42,64,11,13,-2,-4
step,53,60,11,13,-2,-4
wing,53,73,8,7,0,0
lantern,69,40,9,11,-1,-4
candle,85,66,7,9,0,-1
table,101,66,10,7,-1,0
gate,87,40,9,9,-1,-1
door,75,66,10,10,-1,-1
star_door,92,66,9,9,-1,-1
beacon,64,66,11,12,-2,-4
fire,78,40,9,10,-1,-10
turtle,101,40,16,8,-4,-1
letter,101,73,9,7,-1,0
tower,60,40,9,13,0,0
boat,0,64,24,14,0,0
big_tuft,24,40,23,24,0,0
big_lantern,47,40,13,20,0,0
held,96,40,5,9,7,1
lit,24,64,7,14,0,-6
logo,64,53,59,13,0,0]],"\n")) do
 local fields=split(row)
 figures[deli(fields,1)]=fields
end

function plain_colours()
 pal(0)
 pal(1,0)
end

-- draw a figure with a dark rim,
-- which parts it from the ground
function figure(name,x,y,flip)
 local sx,sy,w,h,dx,dy=unpack(figures[name])
 x+=dx
 y+=dy
 memset(0x5f01,0,15) -- all ink
 sspr(sx,sy,w,h,x-1,y,w,h,flip)
 sspr(sx,sy,w,h,x+1,y,w,h,flip)
 sspr(sx,sy,w,h,x,y-1,w,h,flip)
 sspr(sx,sy,w,h,x,y+1,w,h,flip)
 plain_colours()
 sspr(sx,sy,w,h,x,y,w,h,flip)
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
